/* Random inputs for examples/warming, as a student would write them. The argument is the seed. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words)
{
    srand(count > 1 ? (unsigned)atoi(words[1]) : 1);
    int days = 1 + rand() % (rand() % 5 == 0 ? 1000 : 10);
    printf("%d\n", days);
    for (int day = 1; day <= days; day++) {
        printf("%d%c", rand() % 101 - 50, day < days ? ' ' : '\n');
    }
    return 0;
}
