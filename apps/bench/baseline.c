/* The textbook N-Queens counter: three bit masks, half of the first row, and the mirror for the rest. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t board;

static uint64_t complete(uint32_t files, uint32_t left, uint32_t right) {
  if (files == board) return 1;
  uint64_t total = 0;
  uint32_t safe = board & ~(files | left | right);
  while (safe) {
    uint32_t queen = safe & -safe;
    safe ^= queen;
    total += complete(files | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return total;
}

static uint64_t starting_at(int file) {
  uint32_t queen = (uint32_t)1 << file;
  return complete(queen, queen << 1, queen >> 1);
}

int main(int argc, char **argv) {
  int n = argc == 2 ? atoi(argv[1]) : 0;
  if (n < 1 || n > 31) {
    fputs("usage: baseline N, with N from 1 to 31\n", stderr);
    return 2;
  }
  board = ((uint32_t)1 << n) - 1;
  uint64_t total = n % 2 ? starting_at(n / 2) : 0;
  for (int file = 0; file < n / 2; file++) total += 2 * starting_at(file);
  printf("%llu\n", (unsigned long long)total);
  return 0;
}
