/* One core's arithmetic peak with AVX2, on registers alone: prints float32 and int8 G operations a second. */
#include <stdio.h>
#include <time.h>

#define ROUNDS 20000000L
#define TWELVE(STEP) STEP(0) STEP(1) STEP(2) STEP(3) STEP(4) STEP(5) STEP(6) STEP(7) STEP(8) STEP(9) STEP(10) STEP(11)
#define FLOAT32(n) "vfmadd231ps %ymm14, %ymm15, %ymm" #n "\n"
/* Without VNNI, 32 products of bytes take two multiplying instructions and an addition. */
#define INT8(n) "vpmaddubsw %ymm14, %ymm15, %ymm12\n vpmaddwd %ymm13, %ymm12, %ymm12\n vpaddd %ymm12, %ymm" #n ", %ymm" #n "\n"

#define REPORT(STEP, OPERATIONS) {                                                    \
    double best = 0;                                                                  \
    for (int attempt = 0; attempt < 5; attempt++) {                                   \
        clock_t start = clock();                                                      \
        __asm__ volatile("vzeroall");                                                 \
        for (long round = 0; round < ROUNDS; round++) __asm__ volatile(TWELVE(STEP)); \
        double rate = 12e-9 * OPERATIONS * ROUNDS * CLOCKS_PER_SEC / (clock() - start); \
        if (rate > best) best = rate;                                                 \
    }                                                                                 \
    printf("%.0f\n", best);                                                           \
}

int main(void) {
    REPORT(FLOAT32, 16)
    REPORT(INT8, 64)
    return 0;
}
