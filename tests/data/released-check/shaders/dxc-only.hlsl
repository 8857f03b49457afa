#ifdef __hlsl_dx_compiler
[RootSignature("CBV(b0)")]
#endif
[numthreads(1, 1, 1)] void main() {}
