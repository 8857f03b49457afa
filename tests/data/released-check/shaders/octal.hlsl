#include "common.hlsli"
[RootSignature(RS)]
[numthreads(1, 1, 1)] void main() {}
