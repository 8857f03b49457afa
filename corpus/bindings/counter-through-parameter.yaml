about: A counter that a function uses through its parameter is the argument's.
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  uint next(RWStructuredBuffer<float> list) { return list.IncrementCounter(); }
  [RootSignature("UAV(u2)")]
  [numthreads(1, 1, 1)] void main() { sums[next(sums)] = 1; }
expect:
  dxc: {id: dxc-counter-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=2\)'}
