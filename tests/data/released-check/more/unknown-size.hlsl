RWBuffer<int> counts[COUNT];
[RootSignature("")] [numthreads(1, 1, 1)] void main() { counts[0][0] = 1; }
