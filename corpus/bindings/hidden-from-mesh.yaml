about: A mesh shader does not see an entry for the amplification stage.
args: -T ms_6_5 -E main
validate: true
hlsl: |
  cbuffer Light : register(b1) { float power; };
  struct Vertex { float4 at : SV_Position; };
  [RootSignature("CBV(b1, visibility=SHADER_VISIBILITY_AMPLIFICATION)")]
  [outputtopology("line")] [numthreads(1, 1, 1)]
  void main(out vertices Vertex ends[1], out indices uint2 lines[1]) {
    SetMeshOutputCounts(1, 1);
    ends[0].at = power;
    lines[0] = 0;
  }
expect:
  dxc: {id: dxc-unbound-resource, message: 'CBV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
