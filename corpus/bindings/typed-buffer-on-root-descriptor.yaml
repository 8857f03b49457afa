about: A typed buffer on a root descriptor is reported as a texture.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t1);
  [RootSignature("SRV(t1)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {message: 'as a texture using a register mapped to a root descriptor SRV \(RegisterSpace=0, ShaderRegister=1\)'}
