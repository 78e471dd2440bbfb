<rss version="2.0"><channel><title>Quay</title><link>https://quay.example/</link>
<item><title>é^400</title><description>a^398؀ ́b^40</description></item>
<item><description>a^78👩‍👧 🇬^330</description></item>
<item><author>؀^500 x</author><description>&lt;p&gt;a^3995é‍&lt;b&gt;駅^9</description></item>
</channel></rss>
