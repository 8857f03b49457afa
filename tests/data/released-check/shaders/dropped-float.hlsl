[RootSignature("StaticSampler(s0, maxLOD=FLT_MAX)")]
[numthreads(1, 1, 1)] void main() {}
