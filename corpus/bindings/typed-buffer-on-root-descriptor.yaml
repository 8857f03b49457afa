about: A typed buffer on a root descriptor is reported as a texture.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t1);
  [RootSignature("SRV(t1)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-texture-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=1\)'}
