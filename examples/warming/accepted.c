/* The longest run of days on which each day is warmer than the one before. */
#include <stdio.h>

int main(void)
{
    int days = 0, yesterday = 0, today = 0, run = 0, longest = 0;
    scanf("%d", &days);
    for (int day = 0; day < days && scanf("%d", &today) == 1; day++) {
        run = day > 0 && today > yesterday ? run + 1 : 1;
        longest = run > longest ? run : longest;
        yesterday = today;
    }
    printf("%d\n", longest);
    return 0;
}
