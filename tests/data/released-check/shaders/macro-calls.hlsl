#define JOIN(a, b) a##b
JOIN(1)
JOIN(+, /);
[RootSignature("CBV(b0)")]
[numthreads(1, 1, 1)] void main() {}
JOIN(1,
