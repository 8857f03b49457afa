about: A compute shader sees only the entries that every stage sees.
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  [RootSignature("UAV(u2, visibility=SHADER_VISIBILITY_PIXEL)")]
  [numthreads(1, 1, 1)] void main() { sums[0] = 1; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'UAV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=2\)'}
