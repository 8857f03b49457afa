about: A table can bind a buffer whose counter is used.
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  [RootSignature("DescriptorTable(UAV(u2))")]
  [numthreads(1, 1, 1)] void main() { sums[sums.DecrementCounter()] = 1; }
expect:
  dxc: accepted
