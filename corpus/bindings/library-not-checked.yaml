about: A library's entry point is not compared with its signature.
args: -T lib_6_3
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  [RootSignature("CBV(b0)")]
  [shader("compute")] [numthreads(1, 1, 1)] void main() { sums[0] = 1; }
expect:
  dxc: accepted
