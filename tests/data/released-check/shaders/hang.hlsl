[RootSignature("CBV(b0; space=1)")]
[numthreads(1, 1, 1)] void main() {}
