#include "default.hlsli"
#undef DEFAULT
[RootSignature("CBV(b0)")]
[numthreads(1, 1, 1)] void main() {}
