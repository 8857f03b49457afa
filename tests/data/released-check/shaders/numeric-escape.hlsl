[RootSignature("CBV(b\x30)")]
[numthreads(1, 1, 1)] void main() {}
