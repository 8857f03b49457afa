[RootSignature("CBV(b0)")] void main();
[numthreads(1, 1, 1)] void main() {}
