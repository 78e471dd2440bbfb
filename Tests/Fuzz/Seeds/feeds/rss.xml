<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE rss [<!ENTITY q "Quay"><!ENTITY n "&q; News"><!ENTITY f SYSTEM "notes.txt">]>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:media="http://search.yahoo.com/mrss/">
<channel><title>&n;</title><link>https://quay.example/</link><!-- A comment -->
<item><title>Crane &amp; caf&eacute; &#x263A;</title><link>../crane?utm_source=a#b1</link><guid isPermaLink="false">1</guid>
<pubDate>Sat, 31 Jan 2026 08:00:00 +0100</pubDate><dc:creator>The desk</dc:creator>
<description>&lt;b&gt;Saved&lt;/b&gt; a < b</description><content:encoded><![CDATA[<p>It <img src="c.png"> stays.</p>]]></content:encoded>
<enclosure url="//cdn.example/a.mp3" type="audio/mpeg" length=12/><media:group><media:content url="p.jpg" medium="image" width="640"/></media:group>
</item></channel></rss>
