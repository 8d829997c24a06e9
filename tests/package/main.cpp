#include <iostream>

#include <nqueens/nqueens.h>

int main() { std::cout << nqueens::toString(nqueens::count(nqueens::Problem(16)).count) << "\n"; }
