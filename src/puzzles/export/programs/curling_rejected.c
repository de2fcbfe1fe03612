#include <stdio.h>

#include "../../mistakes/models/curling.h"

int main(void)
{
    static struct curling_model model;
    char cells[CURLING_STRIDE * CURLING_STRIDE];
    int width, height, cell;

    model.mistake = CURLING_NO_MISTAKE;
    model.style = 0; /* a sum of values from enum curling_style */
    model.order = "UDLR";
    model.max_throws = 10;
    while (scanf("%d %d", &width, &height) == 2 && width != 0) {
        for (cell = 0; cell < width * height; cell++) {
            if (scanf(" %c", &cells[cell]) != 1) {
                return 1;
            }
        }
        printf("%d\n", curling_model_solve(&model, width, height, cells));
    }
    return 0;
}
