// An input file for each puzzle. The later cases show the ways to have no route.

const bone = `5 6 19
S..X..
.X....
...X..
X.....
...X.D
4 4 7
S...
.X..
..X.
...D
4 5 13
S.X..
..X..
X....
..X.D
3 3 5
SD.
.X.
...
3 3 7
SD.
.X.
...
4 5 9
S..X.
..X..
.X...
X...D
0 0 0
`;

const curling = `10 7
0 0 1 1 1 0 0 0 1 0
0 0 0 0 0 0 0 1 1 0
0 1 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 3 0
0 0 1 1 0 0 0 0 1 0
0 1 0 0 0 0 0 0 1 0
0 0 1 0 0 0 0 0 2 1
5 1
3 1 2 0 1
6 5
0 0 1 0 1 0
0 0 1 1 1 1
1 1 1 0 1 0
0 0 0 0 1 0
1 1 2 1 3 1
5 4
2 0 0 1 0
0 0 0 0 3
0 0 0 0 0
0 0 1 0 0
0 0
`;

export const EXAMPLES = { bone, curling };

export const isExample = (text: string) => text === bone || text === curling;
