<?php
/**
 * Plugin Name: Keylens
 * Description: Suggests tags beside the block editor. The story is read on the editor's own device.
 * Version: 0.1.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace Keylens;

defined('ABSPATH') || exit;

const PROFILE_OPTION = 'keylens_profile';
/** The vocabulary holds the most used tags. A rarer one is still reused when it is accepted. */
const MOST_TAGS = 20000;
const PROFILE_LABELS = [
    'en' => 'Address of the Keylens profile',
    'vi' => 'Địa chỉ hồ sơ Keylens',
    'zh' => 'Keylens 配置的地址',
];

add_action('enqueue_block_editor_assets', __NAMESPACE__ . '\enqueue_sidebar');
add_action('rest_api_init', __NAMESPACE__ . '\register_vocabulary');
add_action('init', __NAMESPACE__ . '\register_section');
add_action('admin_init', __NAMESPACE__ . '\register_profile_setting');
register_uninstall_hook(__FILE__, __NAMESPACE__ . '\uninstall');

function enqueue_sidebar(): void
{
    $screen = get_current_screen();
    if (!$screen || $screen->base !== 'post' || !is_object_in_taxonomy($screen->post_type, 'post_tag')) {
        return;
    }
    $packages = ['wp-api-fetch', 'wp-core-data', 'wp-data', 'wp-edit-post', 'wp-element', 'wp-html-entities', 'wp-notices', 'wp-plugins'];
    wp_enqueue_script('keylens', url_of('sidebar.js'), $packages, null, true);
    $settings = ['script' => url_of('element/keylens-tags.js'), 'profile' => get_option(PROFILE_OPTION, '')];
    wp_add_inline_script('keylens', 'var keylensSettings = ' . wp_json_encode($settings) . ';', 'before');
}

function url_of(string $path): string
{
    return add_query_arg('ver', filemtime(__DIR__ . "/$path"), plugins_url($path, __FILE__));
}

/** WordPress's own route gives a hundred tags a request, and a newsroom has thousands. */
function register_vocabulary(): void
{
    register_rest_route('keylens/v1', '/tags', [
        'methods' => 'GET',
        'callback' => __NAMESPACE__ . '\most_used_tags',
        'permission_callback' => fn () => current_user_can(get_taxonomy('post_tag')->cap->assign_terms),
    ]);
}

function most_used_tags(): array
{
    $names = get_terms([
        'taxonomy' => 'post_tag',
        'hide_empty' => false,
        'orderby' => 'count',
        'order' => 'DESC',
        'number' => MOST_TAGS,
        'fields' => 'id=>name',
        'update_term_meta_cache' => false,
    ]);
    return array_map(fn ($id, $name) => ['id' => $id, 'name' => $name], array_keys($names), $names);
}

function register_section(): void
{
    $meta = ['type' => 'string', 'single' => true, 'show_in_rest' => true, 'sanitize_callback' => 'sanitize_text_field'];
    register_post_meta('', 'keylens_section', $meta);
}

function register_profile_setting(): void
{
    register_setting('writing', PROFILE_OPTION, ['sanitize_callback' => 'sanitize_url']);
    $label = PROFILE_LABELS[substr(get_user_locale(), 0, 2)] ?? PROFILE_LABELS['en'];
    $field = fn () => printf(
        '<input type="url" class="regular-text code" id="%1$s" name="%1$s" value="%2$s">',
        PROFILE_OPTION,
        esc_attr(get_option(PROFILE_OPTION, '')),
    );
    add_settings_field(PROFILE_OPTION, $label, $field, 'writing', 'default', ['label_for' => PROFILE_OPTION]);
}

function uninstall(): void
{
    delete_option(PROFILE_OPTION);
}
