about: A root descriptor cannot bind an RWBuffer.
validate: true
hlsl: |
  RWBuffer<float> sums : register(u4);
  [RootSignature("UAV(u4)")]
  [numthreads(1, 1, 1)] void main() { sums[0] = 1; }
expect:
  dxc: {id: dxc-typed-uav-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=4\)'}
