[RootSignature("CBV(t0)")] void helper() {}
[RootSignature("CBV(b0)")]
[numthreads(1, 1, 1)] void main() {}
