"""What a messenger shows for a shared link, as Open Graph tags in the page."""
