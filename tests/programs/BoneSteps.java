// A right solution that keeps no state outside its calls.
import java.util.Scanner;

public class BoneSteps {
    static boolean escapes(char[][] maze, int row, int column, int left) {
        if (row < 0 || row >= maze.length || column < 0 || column >= maze[0].length) {
            return false;
        }
        char letter = maze[row][column];
        if (letter == 'X' || letter == 'D' || left == 0) {
            return letter == 'D' && left == 0;
        }
        maze[row][column] = 'X';
        boolean won = false;
        for (int way = 1; way < 8 && !won; way += 2) {
            won = escapes(maze, row + way / 3 - 1, column + way % 3 - 1, left - 1);
        }
        maze[row][column] = letter;
        return won;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int rows = in.nextInt(); rows > 0; rows = in.nextInt()) {
            int columns = in.nextInt(), seconds = in.nextInt();
            String cells = "";
            char[][] maze = new char[rows][];
            for (int row = 0; row < rows; row++) {
                maze[row] = in.next().toCharArray();
                cells += new String(maze[row]);
            }
            int start = cells.indexOf('S'), door = cells.indexOf('D');
            int colours = start / columns + start % columns + door / columns + door % columns;
            boolean possible = (colours + seconds) % 2 == 0 && seconds < rows * columns;
            possible = possible && escapes(maze, start / columns, start % columns, seconds);
            System.out.println(possible ? "YES" : "NO");
        }
    }
}
