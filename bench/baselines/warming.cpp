// A right program for examples/warming, as a student would write it.
#include <algorithm>
#include <iostream>

int main()
{
    int days, yesterday = 0, today, run = 0, longest = 0;
    std::cin >> days;
    for (int day = 0; day < days && std::cin >> today; day++) {
        run = day > 0 && today > yesterday ? run + 1 : 1;
        longest = std::max(longest, run);
        yesterday = today;
    }
    std::cout << longest << '\n';
}
