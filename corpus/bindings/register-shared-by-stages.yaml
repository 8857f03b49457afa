about: Only the entry that the stage sees decides whether a texture is on a root descriptor.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t0);
  [RootSignature("SRV(t0, visibility=SHADER_VISIBILITY_VERTEX), "
                 "DescriptorTable(SRV(t0), visibility=SHADER_VISIBILITY_PIXEL)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: accepted
