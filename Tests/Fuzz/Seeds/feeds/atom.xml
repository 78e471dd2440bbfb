<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://tide.example:8443/a/"><title type="html">&lt;i>Tide</title>
<link rel="self" href="/feed"/><author><name>The desk</name></author>
<entry xml:base="b/"><id>urn:1</id><title type="text">Vec&lt;T></title><link rel="alternate" type="text/html" href="./c d"/>
<updated>2026-01-31T08:00:00.5-05:00</updated><summary mode="base64">RWJi</summary>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml"><p>High <a href='e'>water</a><br/></p></div></content></entry></feed>
