// The longest run of days on which each day is warmer than the one before. This has a mistake.
#include <cstdio>

int degrees[1005];

int main()
{
    int days;
    scanf("%d", &days);
    for (int i = 0; i < days; i++) {
        scanf("%d", &degrees[i]);
    }
    int longest = 1, run = 1;
    for (int i = 1; i < days; i++) {
        if (degrees[i] >= degrees[i - 1]) {
            run++;
        } else {
            run = 1;
        }
        if (run > longest) {
            longest = run;
        }
    }
    printf("%d\n", longest);
    return 0;
}
