[RootSignature("RootConstants(b0, num32BitConstants=65)")]
[numthreads(1, 1, 1)] void main() {}
