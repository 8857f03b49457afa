#ifdef __hlsl_dx_compiler
#define RS "CBV(b0)"
#endif
[RootSignature(RS)]
[numthreads(1, 1, 1)] void main() {}
