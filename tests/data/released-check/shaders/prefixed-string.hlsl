[RootSignature(R"(CBV(b0))")]
[numthreads(1, 1, 1)] void main() {}
