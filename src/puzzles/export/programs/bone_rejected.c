#include <stdio.h>

#include "../../mistakes/models/bone.h"

int main(void)
{
    static struct bone_model model;
    char cells[BONE_MOST_CELLS];
    int rows, columns, steps, cell;

    model.mistake = BONE_NO_MISTAKE;
    model.style = 0; /* a sum of values from enum bone_style */
    model.order = "UDLR";
    while (scanf("%d %d %d", &rows, &columns, &steps) == 3 && rows != 0) {
        for (cell = 0; cell < rows * columns; cell++) {
            if (scanf(" %c", &cells[cell]) != 1) {
                return 1;
            }
        }
        puts(bone_model_spell(&model, bone_model_solve(&model, rows, columns, steps, cells)));
    }
    return 0;
}
