#include "common.hlsli"
[RootSignature("UAV(u0), " RS)]
[numthreads(1, 1, 1)] void main() {}
