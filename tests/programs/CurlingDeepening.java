// A right solution: iterative deepening, in a package and with a class that is not called Main.
package contest.curling;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;

public class CurlingDeepening {
    static final int SIDE = 22, OUTSIDE = 9;
    static final int[] STEPS = {SIDE, -1, 1, -SIDE};
    static final int[] ice = new int[SIDE * SIDE];
    static final StreamTokenizer in =
        new StreamTokenizer(new java.io.InputStreamReader(new BufferedInputStream(System.in)));

    static int next() throws IOException
    {
        in.nextToken();
        return (int)in.nval;
    }

    static boolean wins(int from, int throwsLeft)
    {
        for (int step : STEPS) {
            int at = from + step;
            while (ice[at] == 0 || ice[at] == 2) {
                at += step;
            }
            boolean won = ice[at] == 3;
            if (ice[at] == 1 && at != from + step && throwsLeft > 1) {
                ice[at] = 0;
                won = wins(at - step, throwsLeft - 1);
                ice[at] = 1;
            }
            if (won) {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] arguments) throws IOException
    {
        for (int width = next(), height = next(); width > 0; width = next(), height = next()) {
            java.util.Arrays.fill(ice, OUTSIDE);
            int start = 0, answer = -1;
            for (int cell = 0; cell < width * height; cell++) {
                int at = (cell / width + 1) * SIDE + cell % width + 1;
                ice[at] = next();
                start = ice[at] == 2 ? at : start;
            }
            for (int limit = 1; limit <= 10 && answer < 0; limit++) {
                answer = wins(start, limit) ? limit : -1;
            }
            System.out.println(answer);
        }
    }
}
