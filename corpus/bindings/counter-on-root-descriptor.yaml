about: A root descriptor cannot bind a buffer whose counter is used.
validate: true
hlsl: |
  RWStructuredBuffer<float> sums : register(u2);
  [RootSignature("UAV(u2)")]
  [numthreads(1, 1, 1)] void main() { sums[sums.IncrementCounter()] = 1; }
expect:
  dxc: {id: dxc-counter-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=2\)'}
