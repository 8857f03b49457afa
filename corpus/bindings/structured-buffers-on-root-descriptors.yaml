about: Root descriptors can bind structured buffers whose counters are not used.
validate: true
hlsl: |
  StructuredBuffer<float> terms : register(t0);
  RWStructuredBuffer<float> sums : register(u2);
  [RootSignature("SRV(t0), UAV(u2)")]
  [numthreads(1, 1, 1)] void main() { sums[0] = terms[0]; }
expect:
  dxc: accepted
