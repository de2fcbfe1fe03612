/* A game for the terminal, with undo and hints: a pack of five levels, made as you play.
 *
 *     cc game.c $(pkg-config --cflags --libs thinice) -o game && ./game [bone|curling] [SEED] */
#include <thinice.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES = 64 }; /* each move but the last uses up one of a level's 36 cells */

struct game {
    thinice_solver *solver;
    thinice_board *level, *now;
    char played[MOST_MOVES + 1];
};

/* Keeps the first `count` moves, and plays them again from the level's start. */
static void rewind_to(struct game *game, size_t count)
{
    thinice_verdict verdict;
    game->played[count] = '\0';
    thinice_board_copy(game->now, game->level);
    for (size_t i = 0; i < count; i++) {
        thinice_board_play(game->now, game->played[i], &verdict, NULL, NULL);
    }
}

static void give_hint(struct game *game)
{
    char letter = 0;
    size_t undo = 0;
    if (thinice_hint(game->solver, game->level, game->played, &letter, &undo) == THINICE_SOLVED) {
        printf("Hint: take back %d, then play %c.\n", (int)undo, letter);
    }
}

/* Not 0 if the move wins. */
static int make_move(struct game *game, char letter)
{
    size_t count = strlen(game->played);
    thinice_verdict verdict = THINICE_ROUTE_BAD_LETTER;
    thinice_board_play(game->now, letter, &verdict, NULL, NULL);
    if (verdict == THINICE_ROUTE_UNFINISHED) {
        game->played[count] = letter;
        game->played[count + 1] = '\0';
    } else if (verdict == THINICE_ROUTE_WRONG_TIME) {
        puts("The door is shut at this second.");
        rewind_to(game, count);
    } else if (verdict != THINICE_ROUTE_WINS) {
        puts("That is not a legal move.");
    }
    return verdict == THINICE_ROUTE_WINS;
}

static void draw(struct game *game)
{
    const char *picture = "";
    thinice_draw_text(game->solver, game->now, NULL, THINICE_DRAW_UNSOLVED, &picture);
    printf("%sU, D, L or R moves, Z undoes, H hints and Q quits; then press Enter.\n", picture);
    fflush(stdout);
}

/* Not 0 if the level was won, and 0 if the player quit. */
static int play_level(struct game *game)
{
    rewind_to(game, 0);
    draw(game);
    for (int key = toupper(getchar()); key != EOF && key != 'Q'; key = toupper(getchar())) {
        size_t count = strlen(game->played);
        if (key == '\n') {
            draw(game);
        } else if (key == 'Z') {
            rewind_to(game, count > 0 ? count - 1 : 0);
        } else if (key == 'H') {
            give_hint(game);
        } else if (!isspace(key) && make_move(game, (char)key)) {
            printf("Won in %d moves!\n\n", (int)count + 1);
            while (key != '\n' && key != EOF) {
                key = getchar();
            }
            return 1;
        }
    }
    return 0;
}

int main(int count, char **words)
{
    int bone = count > 1 && strcmp(words[1], "bone") == 0;
    struct game game = {thinice_solver_new(), thinice_board_new(), thinice_board_new(), ""};
    thinice_generator *generator = thinice_generator_new(bone ? THINICE_BONE : THINICE_CURLING);
    thinice_status status = THINICE_ERROR_MEMORY;
    if (game.solver && game.level && game.now && generator) {
        thinice_solver_set(game.solver, THINICE_OPTION_MAX_THROWS, THINICE_UNLIMITED);
        thinice_generator_set(generator, THINICE_LEVEL_ROWS, 6);
        thinice_generator_set(generator, THINICE_LEVEL_COLUMNS, 6);
        thinice_generator_set(generator, THINICE_LEVEL_MOVES, bone ? 7 : 3);
        thinice_generator_set(generator, THINICE_LEVEL_LAST_MOVES, bone ? 19 : 7);
        thinice_generator_set(generator, THINICE_LEVEL_COUNT, 5);
        thinice_generator_set(generator, THINICE_LEVEL_UNIQUE, 1);
        thinice_generator_set(generator, THINICE_LEVEL_SEED,
                              count > 2 ? strtoull(words[2], NULL, 10) : 1);
        do {
            status = thinice_generate_level(generator, game.level);
        } while (status == THINICE_OK && play_level(&game));
    }
    puts(status == THINICE_END  ? "You have won them all."
         : status == THINICE_OK ? "Bye."
                                : thinice_status_text(status));
    thinice_generator_free(generator);
    thinice_board_free(game.now);
    thinice_board_free(game.level);
    thinice_solver_free(game.solver);
    return status != THINICE_OK && status != THINICE_END;
}
