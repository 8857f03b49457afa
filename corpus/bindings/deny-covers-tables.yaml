about: A DENY flag also objects to a resource that a table binds.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t2);
  [RootSignature("RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t2))")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-stage-denied}
