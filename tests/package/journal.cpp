#include <iostream>

#include <nqueens/journal.h>

int main() {
  std::cout << nqueens::toString(nqueens::countWithJournal(nqueens::Problem(16), {"q16"}).count) << "\n";
}
