// Throws what its input names, and prints how that was caught.
#include <bits/stdc++.h>
using namespace std;

struct Guard {
    ~Guard()
    {
        printf("unwound ");
    }
};
struct First {
    int first = 1;
};
struct Second {
    int second = 2;
};
struct Both : First, Second {
};

static void raise_named(const string &name)
{
    Guard guard;
    if (name == "int") {
        throw 7;
    } else if (name == "text") {
        throw "found";
    } else if (name == "derived") {
        throw Both();
    } else if (name == "library") {
        vector<int>(2).at(5);
    } else if (name == "again") {
        try {
            throw 8;
        } catch (...) {
            printf("inner ");
            throw;
        }
    } else if (name == "uncaught") {
        throw 1.5;
    } else if (name == "exit") {
        exit(0);
    }
}

int main()
{
    string name;
    cin >> name;
    try {
        raise_named(name);
    } catch (int number) {
        printf("%d", number);
    } catch (const char *text) {
        printf("%s", text);
    } catch (const Second &base) {
        printf("%d", base.second);
    } catch (const logic_error &) {
        printf("logic");
    }
}
