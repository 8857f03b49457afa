about: A DENY flag does not apply to a compute shader.
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  [RootSignature("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), UAV(u2)")]
  [numthreads(1, 1, 1)] void main() { sums[0] = 1; }
expect:
  dxc: accepted
