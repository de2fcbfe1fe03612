// Random inputs for examples/warming, as a student would write them. The argument is the seed.
#include <cstdlib>
#include <iostream>

int main(int count, char **words)
{
    srand(count > 1 ? atoi(words[1]) : 1);
    int days = 1 + rand() % (rand() % 5 == 0 ? 1000 : 10);
    std::cout << days << '\n';
    for (int day = 1; day <= days; day++) {
        std::cout << rand() % 101 - 50 << (day < days ? ' ' : '\n');
    }
}
