about: Append uses the buffer's counter.
validate: true
hlsl: |
  AppendStructuredBuffer<float> queue : register(u1);
  [RootSignature("UAV(u1)")]
  [numthreads(1, 1, 1)] void main() { queue.Append(1); }
expect:
  dxc: {id: dxc-counter-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=1\)'}
