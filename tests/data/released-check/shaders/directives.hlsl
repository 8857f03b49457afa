#error no platform
#frobnicate
#endif
#if 1 / 0
#endif
#if 1 +
#endif
#define
#define OPEN(a
#define TWICE(a, a) a
#define EDGE ## a
#include nothing
[RootSignature("CBV(b0)")]
[numthreads(1, 1, 1)] void main() {}
#if 1
