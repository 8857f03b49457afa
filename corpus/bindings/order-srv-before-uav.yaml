about: An SRV's fault is reported before a UAV's, whatever their kinds.
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  Buffer<float> terms : register(t7);
  [RootSignature("SRV(t7)")]
  [numthreads(1, 1, 1)] void main() { sums[0] = terms[0]; }
expect:
  dxc: {id: dxc-texture-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=7\)'}
