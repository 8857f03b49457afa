about: An unordered access view needs an entry for its register.
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  [RootSignature("UAV(u1)")]
  [numthreads(1, 1, 1)] void main() { sums[0] = 1; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'UAV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=2\)'}
