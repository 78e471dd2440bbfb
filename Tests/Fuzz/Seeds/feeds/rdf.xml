Warning: a line before the feed
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><?page 1?>
<channel><title>Ebb</title></channel><item rdf:about="http://[::1]/1"><title>Low water</title><dc:date>2026-01-31</dc:date></item><item><title>Cut sho
