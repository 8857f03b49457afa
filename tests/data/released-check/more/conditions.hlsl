#if __has_builtin(__builtin_frobnicate)
#endif
#if 1
#else
#else
#endif
#undef 3
#include
#line x
[RootSignature("CBV(b0)")] [numthreads(1, 1, 1)] void main() {}
