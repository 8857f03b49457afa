#define RS "CBV(b1)"
[numthreads(1, 1, 1)] void main() {}
#undef RS
#define RS "CBV(b2)"
